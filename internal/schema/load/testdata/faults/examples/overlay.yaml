services:
  post:
    intents:
      Trace: {examples: [where is it, " "]}
