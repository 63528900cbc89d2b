# A small schema in which lists, records, ranges, formats and rules meet each other.
- service_name: a
  slots:
    - name: legs
      max_items: 3
      required_fields: [start, tags]
      fields:
        - {name: start, type: time}
        - {name: end, type: time, after: start}
        - {name: tags, type: text, max_items: 2, confirm_threshold: 0.805}
        - {name: paid, type: bool}
    - {name: kinds, possible_values: [one, two, three], max_items: 1}
    - {name: fees, type: money, currency: EUR, max_items: 2, sensitive: true}
    - {name: last, type: date, after: middle, carry_from: [b-day]}
    - {name: middle, type: date, after: first}
    - {name: first, type: date, carry_from: [b-day], max: today+500}
    - {name: span, type: money, range: true, currency: EUR, carry_from: [b-span]}
    - {name: ref, format: code, pattern: "[A-Z]{2}[0-9]{3}"}
  intents:
    - {name: Find, required_slots: [kinds], optional_slots: {first: dontcare, span: "..20", fees: dontcare}, result_slots: [ref]}
    - name: Buy
      is_transactional: true
      required_slots: [legs, last]
      optional_slots: {kinds: dontcare, middle: dontcare, first: "2028-02-29", ref: dontcare, span: "..20"}
      required_if: {ref: {kinds: two}, kinds: {span: "..20"}}
- service_name: b
  slots:
    - {name: day, type: date}
    - {name: span, type: money, range: true}
    - {name: size, type: number, range: true}
    - {name: stay, type: date, range: true, min: today-3, max: today+9}
    - {name: notes, max_items: 2, fields: [{name: text, type: text}]}
  intents:
    - {name: Note, is_transactional: true, confirm: false, required_slots: [day], optional_slots: {notes: dontcare}}
    - {name: Keep, is_transactional: true, on_success: keep, required_slots: [notes], optional_slots: {size: dontcare}}
