- service_name: bank
  resume: true
  slots: [{name: account, keep: true}, {name: payee, keep: true}]
  intents:
    - {name: Verify, is_transactional: true, required_slots: [account]}
    - {name: Pay, is_transactional: true, required_slots: [account, payee]}
    - {name: Balance, needs: Verify}
    - {name: Close}
    - {name: Freeze, former_names: [Block]}
- service_name: shop
  intents:
    - {name: Order, is_transactional: true, needs: bank-Pay}
    - {name: Track}
    - {name: Return, needs: Order}
