tiles-too-large:
  says: "tiles of {side}x{side} do not all fit a {page} page with cells of one size, so the mosaic would not join."
  fix: "'size: {size}' would fit."
tiles-too-large-at-any-size:
  says: "no tiles fit a {page} page in this layout."
  fix: "Choose a larger page, or fewer colours."
