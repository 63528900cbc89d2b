- service_name: restaurant
  slots:
    - {name: name, known_values: [The Olive Tree, Luigi's]}
    - {name: date, type: date}
    - {name: time, type: time}
    - {name: people, type: int, min: 1, max: 12}
    - {name: highchairs, type: int, min: 0, max: 4}
    - {name: terrace, type: bool}
    - {name: address, type: text}
    - {name: phone, type: text}
  intents:
    - name: BookTable
      description: Book a table at a restaurant
      is_transactional: true
      required_slots: [name, date, time, people]
      optional_slots: {highchairs: dontcare, terrace: dontcare}
      result_slots: [address, phone]
- service_name: bank
  slots:
    - {name: amount, type: money, currency: USD}
    - {name: recipient, type: text}
    - {name: pin, type: text, sensitive: true}
  intents:
    - {name: TransferMoney, is_transactional: true, required_slots: [amount, recipient]}
    - {name: CancelPayment, is_transactional: true, required_slots: [recipient]}
- service_name: taxi
  slots:
    - {name: origin, type: text}
    - {name: destination, type: text}
  intents:
    - {name: OrderTaxi, is_transactional: true, required_slots: [origin, destination]}
- service_name: lights
  slots:
    - {name: room, possible_values: [kitchen, hall]}
    - {name: dimmed, type: bool}
  intents:
    - {name: SwitchOn, is_transactional: true, confirm: false, required_slots: [room, dimmed]}
