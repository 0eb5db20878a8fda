/** A running mean with its 95% interval. */
export class Mean {
  count = 0;
  private sum = 0;
  private sumOfSquares = 0;

  add(value) {
    this.count++;
    this.sum += value;
    this.sumOfSquares += value ** 2;
  }

  get value() {
    return this.sum / this.count;
  }

  get margin() {
    return 1.96 * Math.sqrt((this.sumOfSquares / this.count - this.value ** 2) / this.count);
  }

  /** In percentage points. */
  toString() {
    return `${(100 * this.value).toFixed(2)} +/- ${(100 * this.margin).toFixed(2)}`;
  }
}
