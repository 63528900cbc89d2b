service_name: bank
slots: [{name: payees, max_items: 2, fields: [{name: iban}]}, {name: pin}]
intents: [{name: Verify}, {name: Pay, needs: Verify}, {name: Close}]
