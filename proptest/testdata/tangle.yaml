# A small schema in which every key that changes tracking meets the others.
- service_name: a
  slots:
    - {name: place, type: text, carry_from: [b-place, b-zone, a-place]}
    - {name: count, type: int, min: 1, max: 3, carry_from: [b-count], carry_confidence: 0.9}
    - {name: vip, type: bool, confirm_threshold: 0.9}
    - {name: pin, type: text, sensitive: true, take_from_offer: false}
  intents:
    - {name: Find, required_slots: [place], optional_slots: {count: 2}, result_slots: [pin]}
    - {name: Buy, is_transactional: true, required_slots: [place, vip], optional_slots: {count: 1, pin: dontcare}}
- service_name: b
  slots:
    - {name: place, type: text, carry_from: [a-place]}
    - {name: zone, possible_values: [Ada, None], carry_from: [a-place]}
    - {name: count, type: int}
    - {name: fee, type: money, currency: EUR}
    - {name: tip, type: money}
  intents:
    - {name: Book, is_transactional: true, on_success: keep, required_slots: [place], optional_slots: {zone: None}, result_slots: [fee]}
    - {name: Stop, is_transactional: true}
