- service_name: bank
  languages:
    de: {name: Bank}
    es: {name: banco}
  slots:
    - name: amount
      type: money
      currency: GBP
      languages:
        de: {name: Betrag}
        es: {name: importe}
  intents:
    - {name: Transfer, is_transactional: true, required_slots: [amount]}
