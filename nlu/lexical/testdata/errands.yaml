- service_name: bank
  slots:
    - {name: amount, type: money, currency: USD}
    - {name: account, possible_values: [savings, checking]}
    - {name: months, type: int, min: 1, max: 12}
  intents:
    - {name: Transfer, is_transactional: true, required_slots: [amount, account]}
    - {name: Freeze, is_transactional: true, required_slots: [months]}
- service_name: courier
  slots:
    - {name: branch, possible_values: [harbour, uptown]}
    - {name: day, type: date}
    - {name: time, type: time}
    - {name: parcels, type: int, min: 1, max: 20}
  intents:
    - name: BookCourier
      is_transactional: true
      required_slots: [branch, day]
      optional_slots: {time: dontcare, parcels: 1}
- service_name: kiosk
  slots:
    - {name: drink, possible_values: [tea, cocoa]}
    - {name: desk, possible_values: [lobby, terrace]}
  intents:
    - {name: Buy, is_transactional: true, confirm: false, required_slots: [drink, desk]}
