- service_name: main
  description: "Ends a comment */ func init() { panic(1) } /*\n//go:build ignore\n// +build ignore\n\uFEFF\u202E\0"
  slots:
    - {name: type, description: "//go:generate false", possible_values: [func, None, "null", "*/"]}
    - {name: 2nd leg, type: bool}
    - {name: café, possible_values: [crème, crema]}
    - {name: 名前}
    - {name: रंग, possible_values: [लाल, नीला, 👍]}
    - {name: blood, possible_values: [A+, A-, A, "1.5", "15", "-1"]}
    - {name: slots}
    - {name: state}
    - {name: price, possible_values: [range, enum, value]}
    - {name: price_range}
    - {name: checkout, type: date}
  intents:
    - {name: checkout, required_slots: [checkout]}
    - {name: MarshalJSON}
- service_name: select
  slots:
    - {name: text}
    - {name: size, possible_values: [small, large]}
    - {name: reversed, possible_values: [large, small]}
    - {name: bool, type: bool}
    - {name: int, type: int, min: -5}
    - {name: number, type: number, confirm_threshold: 0.95}
    - {name: money, currency: eur}
    - {name: date, type: date}
    - {name: time, type: time}
    - {name: duration, type: duration}
  intents:
    - name: Buy
      is_transactional: true
      optional_slots: &defaults
        {text: "a\"b\n`", size: Large, bool: True, int: -5, number: 0.25, money: 12.5, date: 2028-02-29, time: "07:05", duration: 90}
    - {name: Search, optional_slots: *defaults}
- {service_name: ../../outside, slots: [{name: ../x}]}
- {service_name: update}
- {service_name: internal}
- {service_name: string}
- {service_name: ホテル}
- {service_name: 7-eleven}
- service_name: bank
  slots:
    - {name: pin, type: text, sensitive: true}
    - {name: payee, type: text, carry_from: [bank-payee], carry_confidence: 0.7, take_from_offer: false}
    - {name: born, type: date, date_order: day_first, prefer: past, next_weekday: either}
  intents:
    - {name: Pay, is_transactional: true, on_success: keep, required_slots: [pin, payee]}
- service_name: interrupted
  resume: true
  slots: [{name: interrupted, sensitive: true}, {name: clear, max_items: 2}]
  intents: [{name: Choose, required_slots: [interrupted]}, {name: Help, needs: bank-Pay}]
- {service_name: Choose, resume: true, intents: [{name: Back}, {name: Skip}]}
- {service_name: Repeat, resume: true, slots: [{name: set}], intents: [{name: Restart}]}
- {service_name: Help}
- {service_name: Skip}
- {service_name: Restart}
- {service_name: Back}
- {service_name: Handover}
- {service_name: Courtesy}
