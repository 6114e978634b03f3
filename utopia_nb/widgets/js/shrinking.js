// Scales a picture down by drawing it afresh, which leaves its location and all other metadata
// behind. The numbers are those of story/pictures/scaling.py.

import { base64Of } from "./base64.js";

const LARGEST_FILE = 30_000_000;
const MOST_PIXELS = 64_000_000;
export const PICTURE_SIDE = 1600;
export const MAP_SIDE = 2560;
const THUMBNAIL_SIDE = 240;
/** What a picture is squeezed further to stay under. */
const LARGE_IMAGE = 1_500_000;
/** How a PNG, JPEG, GIF, WebP or BMP begins. An SVG can hold scripts, and is never opened. */
const RASTER_START = /^(.PNG|\xff\xd8\xff|GIF8|RIFF.{4}WEBP|BM)/s;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {string} type
 * @param {number} quality
 * @returns {Promise<Blob>}
 */
const blobOfCanvas = (canvas, type, quality) =>
  new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error(type))), type, quality),
  );

/**
 * @param {HTMLImageElement} image The browser has already turned it the right way up.
 * @param {number} side
 */
async function redrawn(image, side) {
  const scale = Math.min(1, side / Math.max(image.naturalWidth, image.naturalHeight));
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(image.naturalWidth * scale));
  canvas.height = Math.max(1, Math.round(image.naturalHeight * scale));
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  let blob = await blobOfCanvas(canvas, "image/webp", 0.8);
  if (blob.type !== "image/webp") {
    // Safari writes no WebP. A JPEG would show what is transparent as black.
    pen.globalCompositeOperation = "destination-over";
    pen.fillStyle = "white";
    pen.fillRect(0, 0, canvas.width, canvas.height);
    blob = await blobOfCanvas(canvas, "image/jpeg", 0.8);
  }
  return base64Of(blob.size > LARGE_IMAGE ? await blobOfCanvas(canvas, blob.type, 0.5) : blob);
}

/**
 * A picture and its thumbnail in base 64, or why it is refused, which the kernel puts into words.
 * @param {Blob} file
 * @param {number} side
 * @returns {Promise<{whole: string, thumbnail: string} | {refused: "size" | "kind"}>}
 */
export async function shrunk(file, side) {
  if (file.size > LARGEST_FILE) return { refused: "size" };
  const image = new Image();
  // Without its claimed type, the browser goes by the bytes alone.
  const address = URL.createObjectURL(file.slice());
  try {
    const start = String.fromCharCode(...new Uint8Array(await file.slice(0, 12).arrayBuffer()));
    if (!RASTER_START.test(start)) return { refused: "kind" };
    // Loading reads only its size. The pixels are decoded when it is drawn.
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: address }));
    if (image.naturalWidth * image.naturalHeight > MOST_PIXELS) return { refused: "size" };
    return { whole: await redrawn(image, side), thumbnail: await redrawn(image, THUMBNAIL_SIDE) };
  } catch {
    return { refused: "kind" };
  } finally {
    URL.revokeObjectURL(address);
  }
}
