// Outlines for `icon`, drawn for this project, beside those of the player.

import { ICONS as PLAYER_ICONS } from "../../playable/static/icons.js";

export const ICONS = {
  ...PLAYER_ICONS,
  book: "M10 5.5C8 4 5.5 3.8 3 4.2v11c2.5-.4 5-.2 7 1.3 2-1.5 4.5-1.7 7-1.3v-11c-2.5-.4-5-.2-7 1.3zM10 5.5v11",
  close: "M5.5 5.5l9 9M14.5 5.5l-9 9",
  copy: "M7.5 7.5h9v9h-9zM12.5 4.5v-1h-9v9h1",
  down: "M4.5 7.5 10 13l5.5-5.5",
  download: "M10 3v9.5M6 9l4 4 4-4M4 16.5h12",
  erase: "M8 16.5 3 11.5l8.5-8 5.5 5.5-7.5 7.5zM6.5 8.2l5.5 5.6M8 16.5h9",
  fill: "M8 2.5l6.5 6.5-6 6-5.5-5.5 5.7-6M3.3 9.3h11M16.2 12.5c-2.4 3-1 4.5 0 4.5s2.4-1.5 0-4.5z",
  flip: "M2.5 10h15M6 7l4-4.5L14 7zM6 13l4 4.5 4-4.5z",
  folder: "M2.5 5h5l2 2h8v9h-15z",
  invert: "M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM10 3v14M11.5 3.5v13M13 4v12M14.5 5v10M16 7v6",
  mirror: "M10 2.5v15M7 6l-4.5 4L7 14zM13 6l4.5 4-4.5 4z",
  paste: "M7 4.5H4.5V17h11V4.5H13M7 3h6v3.5H7z",
  pause: "M7 4.5v11M13 4.5v11",
  pencil: "M3.5 16.5l.8-3.7L13.6 3.5l2.9 2.9-9.3 9.3zM11.5 5.6l2.9 2.9",
  picture: "M3 4h14v12H3zM3 13.5l4-4 4 4 2-2 4 3.5M13 7.5h.1",
  play: "M6.5 4v12l9.5-6z",
  scene: "M16.2 11.5a6.4 6.4 0 1 1-1.3-5.6M15.5 2.5v4h-4",
  select: "M3.5 6.5v-3h3M13.5 3.5h3v3M16.5 13.5v3h-3M6.5 16.5h-3v-3M9.2 3.5h1.6M9.2 16.5h1.6M3.5 9.2v1.6M16.5 9.2v1.6",
  sliders: "M3 6h7M14 6h3M3 14h3M10 14h7M12 4v4M8 12v4",
  swap: "M4 7h12l-3-3M16 13H4l3 3",
  up: "M4.5 12.5 10 7l5.5 5.5",
  words: "M4 6V4h12v2M10 4v12M7.5 16h5",
};
