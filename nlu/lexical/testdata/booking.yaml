- service_name: boat
  description: Hire a boat
  slots:
    - {name: date, type: date}
    - {name: time, type: time}
    - {name: people, type: int, min: 1, max: 30}
    - {name: forename, type: text, format: person_name}
    - {name: surname, type: text, format: person_name}
  intents:
    - {name: HireBoat, is_transactional: true, required_slots: [date, time, people, forename, surname]}
- service_name: zoo
  description: Buy entry to the zoo
  slots:
    - {name: adults, type: int}
    - {name: children, type: int}
    - {name: first_name, type: text}
    - {name: last_name, type: text}
  intents:
    - {name: BuyEntry, is_transactional: true, required_slots: [adults, children, first_name, last_name]}
- service_name: licence
  description: Renew a licence
  slots:
    - {name: birth_day, type: int, min: 1, max: 31}
    - {name: birth_month, type: int, min: 1, max: 12}
    - {name: birth_year, type: int, min: 1900, max: 2026}
    - {name: mileage, type: int}
  intents:
    - {name: Renew, is_transactional: true, required_slots: [birth_day, birth_month, birth_year, mileage]}
