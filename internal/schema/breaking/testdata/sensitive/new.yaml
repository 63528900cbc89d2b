- service_name: bank
  slots:
    - {name: kept, sensitive: true}
    - {name: dropped}
    - {name: gained, sensitive: true}
    - {name: retyped, type: text}
    - {name: code, former_names: [pin], go_name: Pin}
    - {name: note, former_names: [password]}
    - {name: secret, sensitive: true}
    - {name: word}
    - {name: overlay_gone}
    - {name: overlay_clears, sensitive: true}
    - {name: moved_to_overlay}
- service_name: wallet
  former_names: [card]
  go_name: Card
  slots:
    - {name: number}
    - {name: digits, former_names: [card-code], go_name: Code}
- service_name: shop
  former_names: [till]
  slots:
    - {name: token}
