# A menu whose records are named by a value, and whose lists share some values.
- service_name: canteen
  description: Takes orders for lunch.
  slots:
    - name: wraps
      max_items: 4
      fields:
        - &count {name: count, type: int, min: 1, max: 9}
        - {name: filling, possible_values: &fillings [falafel, hummus, mint], max_items: 3}
        - {name: extra, possible_values: *fillings, max_items: 3, cues: [extra _]}
        - {name: light, possible_values: *fillings, max_items: 3, cues: [light _]}
    - name: sides
      max_items: 4
      fields:
        - *count
        - {name: side_type, possible_values: [wedges, hummus]}
        - &size {name: size, possible_values: [small, large]}
    - name: drinks
      max_items: 4
      fields:
        - *count
        - {name: drink, possible_values: [tea, cocoa]}
        - *size
        - {name: stirred_in, possible_values: [honey, ginger], max_items: 2}
  intents:
    - name: Order
      is_transactional: true
      optional_slots: {wraps: dontcare, sides: dontcare, drinks: dontcare}
