# After editing this file, run "go generate".
# "go tool dstgen lint --schema schema.yaml" shows each slot's type.
- service_name: pizza
  description: Takes orders for pizza.
  slots:
    - name: size
      description: How big the pizzas are.
      possible_values: [small, medium, large]
      synonyms: {large: [big, family]}
      prompts: {ask: "What size: small, medium or large?"}
    - name: count
      description: The number of pizzas.
      type: int
      min: 1
      max: 20
    - name: time
      description: When to deliver.
      prompts: {ask: "When shall we deliver?"}
      type: time
  intents:
    - name: Order
      description: Order pizza.
      is_transactional: true
      required_slots: [size, time]
      optional_slots: {count: 1}
