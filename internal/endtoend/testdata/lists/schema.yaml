- service_name: names
  slots:
    - name: type
      max_items: 2
      required_fields: [record, func]
      fields:
        - {name: record, type: int}
        - {name: func, max_items: 2, possible_values: [go, "*/"]}
        - {name: string, possible_values: [enum, values]}
        - {name: go_string, type: bool}
        - {name: belief, type: date}
        - {name: 色, possible_values: [赤, 青]}
        - {name: "a\"[1].b", description: "//go:generate false"}
    - {name: type_fields}
    - {name: type_record, max_items: 1, fields: [{name: fields, type: time, range: true}]}
    - {name: 注文, max_items: 1, fields: [{name: 2nd}]}
    - {name: string, max_items: 1, possible_values: [only]}
  intents:
    - {name: type_keys, required_slots: [type], optional_slots: {type_record: dontcare, string: dontcare}}
- service_name: lists
  slots:
    - {name: text, type: text, max_items: 2}
    - {name: int, type: int, max_items: 2}
    - {name: number, type: number, max_items: 2}
    - {name: money, currency: EUR, max_items: 2}
    - {name: date, type: date, max_items: 2}
    - {name: time, type: time, max_items: 2}
    - {name: duration, type: duration, max_items: 2}
    - {name: gates, max_items: 2, possible_values: [GATES]}
    - {name: note}
  intents:
    - name: Use
      required_slots: [text, int, number, money, date, time, duration, gates]
      optional_slots: {note: dontcare}
      required_if: {note: {text: a, int: 1, number: 0.5, money: 2, date: 2028-02-29, time: "07:05", duration: 90, gates: g299}}
- service_name: ranges
  slots:
    - {name: int, type: int, range: true}
    - {name: number, type: number, range: true}
    - {name: money, currency: EUR, range: true}
    - {name: date, type: date, range: true, min: today}
    - {name: time, type: time, range: true}
    - {name: duration, type: duration, range: true}
    - {name: note}
  intents:
    - name: Buy
      is_transactional: true
      optional_slots: &defaults
        {int: -5..-1, number: 0.25..3, money: 1..12.5, date: 2028-02-29.., time: "..07:05", duration: 0..90, note: dontcare}
      required_if: &conditions {note: {int: 1.., number: 0.25..3, money: 1..12.5}}
    - {name: Search, optional_slots: *defaults, required_if: *conditions}
- service_name: vault
  slots:
    - {name: pin, type: text, sensitive: true}
    - {name: limit, type: int, range: true, sensitive: true}
    - {name: words, type: text, max_items: 2, sensitive: true}
    - {name: answers, max_items: 2, possible_values: [secret_answer], sensitive: true}
    - {name: cards, max_items: 2, fields: [{name: holder}, {name: code, type: text, sensitive: true}]}
    - {name: safes, max_items: 2, sensitive: true, fields: [{name: dial, type: int}, {name: hints, type: text, max_items: 2}]}
  intents:
    - {name: Open, is_transactional: true, required_slots: [pin, limit, words, answers, cards, safes]}
    - {name: Unlock, required_slots: [pin]}
