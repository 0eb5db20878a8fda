import type { Cell } from '../../game/geometry.js';
import { shortCellName } from '../names.js';

type Axis = keyof Cell;

const OF_TWO: Readonly<Record<Axis, readonly string[]>> = { col: ['left', 'right'], row: ['upper', 'lower'] };
const OF_THREE: Readonly<Record<Axis, readonly string[]>> = {
  col: ['left', 'middle', 'right'],
  row: ['top', 'middle', 'bottom'],
};

/** The words that tell a cell from the others that look `alike`, of which it is one. */
export function sideOf(own: Cell, alike: readonly Cell[]): string | undefined {
  if (alike.length < 2) return undefined;
  if (alike.length > 3) return shortCellName(own);
  const spreadOn = (axis: Axis): number =>
    Math.max(...placesOn(axis, alike)) - Math.min(...placesOn(axis, alike));
  const widestFirst: Axis[] = spreadOn('col') >= spreadOn('row') ? ['col', 'row'] : ['row', 'col'];
  const axis = widestFirst.find((each) => placesOn(each, alike).length === alike.length);
  const wordOn = (each: Axis): string => {
    const places = placesOn(each, alike);
    return (places.length === 2 ? OF_TWO : OF_THREE)[each][places.indexOf(own[each])];
  };
  // Three that no one axis tells apart lie on three corners of a rectangle.
  return axis ? wordOn(axis) : `${wordOn('row')} ${wordOn('col')}`;
}

function placesOn(axis: Axis, cells: readonly Cell[]): number[] {
  return [...new Set(cells.map((cell) => cell[axis]))].sort((a, b) => a - b);
}
