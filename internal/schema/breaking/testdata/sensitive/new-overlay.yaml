services:
  bank:
    slots:
      overlay_clears: {sensitive: false}
      moved_to_overlay: {sensitive: true}
