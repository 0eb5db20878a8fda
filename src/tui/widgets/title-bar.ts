import type { Look } from '../look/look.js';
import { type Span, widthOf } from '../terminal/canvas.js';
import type { Widget } from '../terminal/element.js';

const SHORTEST_CUT = 8;

export function titleBar(name: string, detail: string, right: readonly Span[], { theme }: Look): Widget {
  return {
    place: { top: 0, left: 0, width: '100%', height: 1 },
    paint: (canvas) => {
      const wideLetters = widthOf([{ text: detail }]) - detail.length;
      const room = canvas.width - widthOf(right) - wideLetters - 3;
      const title = { text: ` ${name}  `, style: theme.key };
      const hasRoomForBoth = title.text.length + detail.length <= room;
      const shown = hasRoomForBoth || (detail === '' && name.length <= room + 1) ? title : { text: ' ' };
      canvas.write(0, 0, [shown, { text: shortened(detail, room - shown.text.length), style: theme.muted }]);
      canvas.writeRight(0, [...right, { text: ' ' }]);
    },
  };
}

/** Drops whole clauses from the end, and cuts the last one only if it must. */
function shortened(text: string, room: number): string {
  if (text.length <= room) return text;
  const clauseEnd = Math.max(text.lastIndexOf(', ', room), text.lastIndexOf('. ', room));
  if (clauseEnd > 0) return text.slice(0, clauseEnd);
  return room > SHORTEST_CUT ? `${text.slice(0, room - 3)}...` : '';
}
