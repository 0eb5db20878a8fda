import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { Folders } from '../folders.js';
import { clockPath, helpMarkPath, markHelped } from './companions.js';
import { type GameEntry, gamePath, listGames, newId } from './names.js';
import { thisOwner } from './owner.js';

export type Shelf = 'finished' | 'unfinished';

/** The name and folder of a game's file, which say who holds it and how far it has got. */
export class GamePlace {
  id: string;
  path: string;
  /** Its name holds this process, so no other will touch it. */
  isHeld: boolean;

  /** A new game has no entry. */
  constructor(
    private readonly folders: Folders,
    entry?: GameEntry,
  ) {
    this.id = entry?.id ?? newId();
    this.path = entry?.path ?? this.heldPath();
    this.isHeld = !entry || entry.owner === thisOwner();
  }

  /** The label `isBehind` takes only a rename, which needs no room and no open file. */
  hold({ isBehind = false } = {}): void {
    this.moveTo(this.heldPath(isBehind));
    this.isHeld = true;
  }

  /** Leaves a file that is not held to whoever changed it, for one that is yet to be written. */
  holdAfresh(): void {
    if (!this.isHeld) this.path = this.heldPath();
    this.isHeld = true;
  }

  isTakenOn(shelf: Shelf): boolean {
    return existsSync(gamePath(this.folders[shelf], this.id));
  }

  putOn(shelf: Shelf): void {
    if (shelf === 'finished') this.removeCompanions();
    else rmSync(clockPath(this.folders, this.id), { force: true });
    this.moveTo(gamePath(this.folders[shelf], this.id));
    this.isHeld = false;
  }

  /** Another file has the same id. */
  hasTwin(): boolean {
    return this.isTakenOn('finished') || this.hasUnfinishedTwin();
  }

  /** The twin keeps the id. Playing on may show its mines, so it counts as helped. */
  partFromTwin(): void {
    if (this.hasUnfinishedTwin()) markHelped(this.folders, this.id);
    else this.removeCompanions();
    this.id = newId();
  }

  remove(): void {
    rmSync(this.path, { force: true });
    this.removeCompanions();
  }

  private hasUnfinishedTwin(): boolean {
    const ownName = basename(this.path);
    return listGames(this.folders.unfinished).some(
      ({ id, path }) => id === this.id && basename(path) !== ownName,
    );
  }

  private removeCompanions(): void {
    rmSync(clockPath(this.folders, this.id), { force: true });
    rmSync(helpMarkPath(this.folders, this.id), { force: true });
  }

  private moveTo(path: string): void {
    if (path === this.path) return;
    mkdirSync(dirname(path), { recursive: true });
    renameSync(this.path, path);
    this.path = path;
  }

  private heldPath(isBehind = false): string {
    return gamePath(this.folders.unfinished, this.id, { owner: thisOwner(), isBehind });
  }
}
