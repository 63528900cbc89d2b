services:
  bank:
    slots:
      overlay_gone: {sensitive: true}
