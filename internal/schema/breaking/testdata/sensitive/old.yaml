- service_name: bank
  slots:
    - {name: kept, sensitive: true}
    - {name: dropped, sensitive: true}
    - {name: gained}
    - {name: removed, sensitive: true}
    - {name: retyped, type: int, sensitive: true}
    - {name: pin, sensitive: true}
    - {name: note}
    - {name: password, sensitive: true}
    - {name: secret, sensitive: true, former_names: [word]}
    - {name: overlay_gone}
    - {name: overlay_clears, sensitive: true}
    - {name: moved_to_overlay, sensitive: true}
- service_name: card
  slots:
    - {name: card-number, sensitive: true}
    - {name: code, sensitive: true}
- service_name: shop
  slots:
    - {name: token}
- service_name: till
  slots:
    - {name: token, sensitive: true}
