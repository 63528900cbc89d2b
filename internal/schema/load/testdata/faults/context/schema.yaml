- service_name: a
  slots:
    - {name: pin, sensitive: true}
    - {name: day, type: date, date_order: british, clock: 24}
    - {name: wait, unit: months}
    - {name: to, carry_from: [a-pim, a-pin, a-day], carry_confidence: 2}
    - {name: idle, carry_from: [a-to]}
  intents:
    - {name: Find, required_slots: [to], on_success: keep}
    - {name: Buy, is_transactional: true, on_success: forget}
