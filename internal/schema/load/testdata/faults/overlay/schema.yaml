{service_name: shop, slots: [{name: size}], intents: [{name: Buy}]}
