# Every key of the format, each with a value that isn't its default, and a slot of every type.
service_name: shop
description: Sells things.
go_name: Store
cues: [shopping]
former_names: [market]
resume: true
weights: BBA
prompts: {greeting: Welcome., handover: One moment.}
languages: {de: {name: Laden, description: Verkauft Dinge., cues: [Geschäft], weights: BBA, prompts: {greeting: Willkommen.}}}
slots:
  - name: size
    description: How large it is.
    possible_values: [small, large]
    synonyms: {large: [big]}
    value_go_names: {small: S}
    former_values: {small: [little]}
    former_names: [format]
    go_name: Measure
    cues: [in size _]
    prompts: {ask: "How large[ a {brand}]?", label: the measure}
    languages: {de: {name: Größe, description: Die Größe., cues: [in Größe _], prompts: {ask: "Wie groß?"}}}
  - {name: brand, known_values: [Acme], confirm_threshold: 0.75, take_from_offer: false}
  - {name: maker, is_categorical: false, possible_values: [Globex], carry_from: [shop-brand], carry_confidence: 0.5}
  - {name: card, sensitive: true, keep: true, overwrite_ratio: 1, noise_floor: 0.25}
  - {name: gift, type: bool}
  - {name: count, type: int, min: 1, max: 8}
  - {name: weight, type: number, decimal_mark: comma}
  - {name: price, type: money, currency: GBP}
  - {name: day, type: date, date_order: day_first, next_weekday: coming, prefer: past}
  - {name: hour, type: time, clock: 24}
  - {name: wait, type: duration, unit: minutes}
  - {name: until, type: date, after: day, max: today+30}
  - {name: budget, type: money, range: true}
  - {name: coupon, format: code, pattern: "[A-Z]{4}"}
  - {name: notes, type: text, max_items: 2}
  - name: lines
    max_items: 3
    required_fields: [item]
    fields:
      - {name: item, possible_values: [pen, ink], languages: {es: {synonyms: {ink: [tinta]}}}, prompts: {ask: "What is {record}?"}}
      - {name: colours, possible_values: [red, blue], max_items: 2}
      - {name: engraving, sensitive: true}
intents:
  - name: Buy
    description: Buys a thing.
    is_transactional: true
    required_slots: [maker]
    optional_slots:
      size: large
      brand: Acme
      gift: true
      count: 2
      weight: 0.5
      price: 12.50
      day: "2027-03-08"
      hour: "19:30"
      wait: 5400
      budget: "..20"
      coupon: dontcare
      notes: dontcare
      lines: dontcare
    required_if: {coupon: {gift: true, notes: rush}}
    result_slots: [card]
    cues: [purchase]
    examples: [I'll take it, 'put the "usual" on my card']
    prompts: {success: "Your {maker} is on its way."}
    languages: {de: {name: kaufen, description: Etwas kaufen., cues: [erwerben], examples: [das nehme ich], prompts: {success: Danke.}}}
    confirm: false
    on_success: keep
    go_name: Purchase
    former_names: [Order]
    needs: SignIn
  - {name: SignIn, required_slots: [card]}
