services:
  shopp: {}
  shop:
    slots:
      sise: {type: int}
      size: {type: enum, name: other}
    intents:
      Sell: {go_name: Sell}
