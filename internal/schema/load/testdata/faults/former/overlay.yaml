services:
  hotel:
    intents:
      Find: {former_names: [Reserve]}
