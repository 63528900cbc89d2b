- service_name: bank
  slots: [{name: account, keep: true, noise_floor: 0.2}, {name: payee, overwrite_ratio: 1}]
  intents:
    - {name: Verify, is_transactional: true, required_slots: [account]}
    - {name: Pay, is_transactional: true, needs: Verify, required_slots: [account, payee]}
    - {name: Balance, required_slots: [payee]}
- {service_name: shop, resume: true, intents: [{name: Order}]}
