- service_name: bank
  resume: true
  slots:
    - {name: payees, max_items: 2, keep: true, fields: [{name: iban, keep: true}]}
    - {name: legal, confirm_threshold: 0.5, noise_floor: 0.9}
  intents:
    - {name: Verify}
    - {name: Pay, needs: Verfy}
    - {name: Close, needs: shop-Ordr}
    - {name: Freeze, needs: Order}
    - {name: Loop, needs: Loop}
    - {name: Borrow, needs: shop-Order}
    - {name: Repay, needs: Borrow}
- service_name: shop
  resume: true
  intents:
    - {name: Order, needs: bank-Borrow}
