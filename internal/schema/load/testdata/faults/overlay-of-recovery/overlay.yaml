services:
  bank:
    resume: true
    slots:
      payees.iban: {keep: true}
      pin: {noise_floor: 1.5, overwrite_ratio: -1}
    intents:
      Verify: {needs: Pay}
      Close: {needs: verfy}
