- service_name: bank
  resume: true
  slots: [{name: account, overwrite_ratio: 1}, {name: payee, keep: true, noise_floor: 0.9}]
  intents:
    - {name: Check, former_names: [Verify], go_name: Verify, is_transactional: true, required_slots: [account]}
    - {name: Pay, is_transactional: true, needs: bank-Check, required_slots: [account, payee]}
    - {name: Balance, required_slots: [payee]}
    - {name: Close, needs: Check}
    - {name: Statement, needs: Balance}
- {service_name: shop, intents: [{name: Order}]}
