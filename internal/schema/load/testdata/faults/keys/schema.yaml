- service_name: shop
  descripton: A misspelt key.
  Slots: []
  intents:
    - name: Buy
      is_transactional: maybe
      required_slots: size
      name: Again
    - description: No name.
- just text
