service_name: shop
slots:
  - {name: size, type: enumm}
  - {name: colour, is_categorical: true}
  - {name: count, type: int, min: 5, max: 1}
  - {name: day, type: date, max: tomorrow}
  - {name: note, min: 1, confirm_threshold: 60}
  - {name: price, currency: dollars}
  - {name: shop-note}
  - {name: ""}
  - {name: "a\tb"}
  - {name: kind, possible_values: [big, small, "", null], synonyms: {bgi: [large], big: [Small]}}
intents:
  - name: Buy
    required_slots: [kidn, note]
    optional_slots: {note: x, kind: huge, count: many}
    result_slots: [receipt]
  - name: Buy
