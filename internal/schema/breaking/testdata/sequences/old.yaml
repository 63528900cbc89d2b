- service_name: bank
  resume: true
  slots: [{name: account}, {name: payee}]
  intents:
    - {name: Verify, is_transactional: true, required_slots: [account]}
    - {name: Pay, is_transactional: true, required_slots: [account, payee]}
    - {name: Balance}
    - {name: Close, needs: Verify}
    - {name: Freeze}
    - {name: Block}
- service_name: shop
  resume: true
  intents: [{name: Order, is_transactional: true}, {name: Track}]
