/** The UTC time and a random tail, such as 20260314-091502-k3f9x2. */
export function newId(): string {
  const time = new Date().toISOString().slice(0, 19).replace(/[-:]/g, '').replace('T', '-');
  return `${time}-${Math.random().toString(36).slice(2, 8)}`;
}
