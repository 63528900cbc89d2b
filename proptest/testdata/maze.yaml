# A small schema in which interruptions, needs, kept slots and noise floors meet lists, links and rules.
- service_name: a
  resume: true
  slots:
    - {name: start, type: time, noise_floor: 0.3}
    - {name: end, type: time, after: start, carry_from: [b-time]}
    - {name: tags, type: text, max_items: 2, noise_floor: 0.2}
    - {name: rows, max_items: 2, noise_floor: 0.2, fields: [{name: count, type: int}, {name: paid, type: bool}]}
    - {name: member, type: bool, keep: true, overwrite_ratio: 1}
    - {name: fee, type: money, carry_from: [b-fee], overwrite_ratio: 0}
  intents:
    - {name: Find, required_slots: [start], optional_slots: {tags: dontcare}, result_slots: [fee]}
    - {name: Buy, is_transactional: true, needs: Find, required_slots: [end], optional_slots: {start: "09:00", rows: dontcare, fee: dontcare}}
    - {name: Swap, is_transactional: true, required_slots: [member], optional_slots: {end: dontcare, tags: dontcare, rows: dontcare}}
    - {name: Drop, is_transactional: true, confirm: false, on_success: keep, needs: b-Check, optional_slots: {start: dontcare, fee: "1"}}
- service_name: b
  slots:
    - {name: time, type: time}
    - {name: fee, type: money, currency: EUR, noise_floor: 0.7}
    - {name: code, type: number, keep: true}
    - {name: parts, max_items: 2, keep: true, fields: [{name: size, type: int}]}
  intents:
    - {name: Open, is_transactional: true, required_slots: [code], optional_slots: {parts: dontcare}}
    - {name: Check, is_transactional: true, needs: Open, required_slots: [time], result_slots: [fee]}
