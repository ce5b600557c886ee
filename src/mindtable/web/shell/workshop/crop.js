/** The square of a picture that is in the frame. Lengths are in the picture's own pixels. */

const SIZE = 640;
const MOST_ZOOM = 6;
/** A phone redraws this many smoothly, and its Safari refuses a canvas of over 16 million. */
const WORKING_PIXELS = 8e6;
const WORKING_SIDE = 8192;

/** @param {number} value @param {number} a @param {number} b */
const between = (value, a, b) => Math.min(Math.max(value, Math.min(a, b)), Math.max(a, b));

/** Gives `canvas` a size, which also clears it. @param {HTMLCanvasElement} canvas @param {number} width @param {number} height */
function penFor(canvas, width, height) {
  Object.assign(canvas, { width: Math.ceil(width), height: Math.ceil(height) });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.imageSmoothingQuality = "high";
  return pen;
}

export class Crop {
  picture = document.createElement("canvas");
  shown = this.picture;

  /** It starts filled, and near the top of a tall picture, where a head is. @param {HTMLImageElement} image */
  constructor(image) {
    const { naturalWidth: wide, naturalHeight: tall } = image;
    const fits = Math.sqrt(WORKING_PIXELS / (wide * tall));
    const scale = Math.min(1, fits, WORKING_SIDE / Math.max(wide, tall));
    const pen = penFor(this.picture, wide * scale, tall * scale);
    const { width, height } = this.picture;
    pen.drawImage(image, 0, 0, width, height);
    this.side = Math.min(width, height);
    this.widest = Math.max(width, height);
    this.narrowest = this.side / MOST_ZOOM;
    this.x = width / 2;
    this.y = this.side / 2 + (height - this.side) / 10;
  }

  /** From 0, for the whole picture, to 1. */
  get zoom() {
    return Math.log(this.widest / this.side) / Math.log(this.widest / this.narrowest);
  }

  set zoom(zoom) {
    this.move(0, 0, (this.widest / this.narrowest) ** (zoom - this.zoom));
  }

  /** Moves the picture by fractions of the frame. It leaves no gap that it could fill. @param {number} across @param {number} down @param {number} factor */
  move(across, down, factor) {
    const side = between(this.side / factor, this.narrowest, this.widest);
    this.x = between(this.x - across * side, side / 2, this.picture.width - side / 2);
    this.y = between(this.y - down * side, side / 2, this.picture.height - side / 2);
    this.side = side;
  }

  /** @param {HTMLCanvasElement} canvas @param {string} ground the colour behind it */
  paint(canvas, ground) {
    const pen = penFor(canvas, SIZE, SIZE);
    pen.fillStyle = ground;
    pen.fillRect(0, 0, SIZE, SIZE);
    pen.scale(SIZE / this.side, SIZE / this.side);
    pen.drawImage(this.picture, this.side / 2 - this.x, this.side / 2 - this.y);
    this.shown = canvas;
  }

  /** Exactly what was last painted. @returns {Promise<Blob>} */
  jpeg() {
    return new Promise((give) => this.shown.toBlob(/** @type {any} */ (give), "image/jpeg", 0.92));
  }
}
