import type { Look } from '../look.js';
import { type Span, widthOf } from '../terminal/canvas.js';
import type { Widget } from '../terminal/stage.js';

/** The right side is left unstyled, which keeps the bytes for a changed cursor position few. */
export function titleBar(name: string, detail: string, right: readonly Span[], { theme }: Look): Widget {
  return {
    place: { top: 0, left: 0, width: '100%', height: 1 },
    paint: (canvas) => {
      const room = canvas.width - widthOf(right) - 3;
      const title = { text: ` ${name}  `, style: theme.key };
      const hasRoomForBoth = title.text.length + Math.min(detail.length, 30) <= room;
      const shown = hasRoomForBoth || detail === '' ? title : { text: ' ' };
      canvas.write(0, 0, [
        shown,
        { text: detail.slice(0, Math.max(0, room - shown.text.length + 1)), style: theme.muted },
      ]);
      canvas.writeRight(0, [...right, { text: ' ' }]);
    },
  };
}
