/** Working memory that is kept between uses, so that steady work allocates nothing. */
export class IntBuffer {
  data = new Int32Array(0);

  /** Returns an array of at least `length` elements. Growing loses the contents. */
  reserve(length: number): Int32Array<ArrayBuffer> {
    if (length > this.data.length) this.data = new Int32Array(Math.max(64, length * 2));
    return this.data;
  }

  release(): void {
    this.data = new Int32Array(0);
  }
}
