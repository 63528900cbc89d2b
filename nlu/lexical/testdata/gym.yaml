- service_name: gym
  slots:
    - {name: member_number, format: digits}
    - {name: phone, format: phone}
    - {name: employer, type: text}
    - {name: reminder, type: bool}
    - {name: birth_date, type: date}
    - {name: players, type: int, max: 20}
    - {name: kilos, type: int, max: 200}
  intents:
    - {name: Join, is_transactional: true, required_slots: [member_number, phone, employer, reminder]}
    - {name: Play, is_transactional: true, required_slots: [birth_date, players, kilos]}
