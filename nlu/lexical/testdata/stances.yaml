- service_name: boat
  description: Hires out boats.
  slots:
    - {name: date, description: The day of the trip., type: date}
    - {name: time, description: The time of the trip., type: time, min: "08:00", max: "19:00"}
    - {name: adults, description: The number of adults., type: int, min: 1, max: 12}
    - {name: children, description: The number of children., type: int, min: 0, max: 12}
    - {name: hull, description: The kind of boat., possible_values: [canoe, punt, dinghy]}
    - {name: deposit, description: The deposit to pay., type: money, currency: USD}
    - {name: address, description: The customer's address., format: address}
    - {name: phone, description: The customer's phone number., format: phone}
  intents:
    - name: Hire
      is_transactional: true
      required_slots: [date, time, adults, hull]
      optional_slots: {children: dontcare, deposit: dontcare, address: dontcare, phone: dontcare}
