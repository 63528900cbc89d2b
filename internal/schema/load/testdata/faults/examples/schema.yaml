service_name: post
intents:
  - {name: Trace, examples: [it never came, "?"]}
