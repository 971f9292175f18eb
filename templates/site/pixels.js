// Users' pictures, with ImageMagick. `imaging/browser.py` calls these in place of Pillow.

/** @import * as Magick from "@imagemagick/magick-wasm" */
/** @typedef {"png" | "jpeg"} Kind */

const QUALITY = { jpeg: 90, png: 65 }; // a PNG's two digits are its compression and its filter
const CUT_SHORT = /premature end/i;

/**
 * @param {typeof Magick} magick
 * @param {ArrayBuffer} program
 */
export async function pixelsWith(magick, program) {
  const { AlphaAction, ColorSpace, ImageMagick, MagickFormat, MagickReadSettings } = magick;
  const FORMATS = { png: MagickFormat.Png, jpeg: MagickFormat.Jpeg };
  await magick.initializeImageMagick(new Uint8Array(program));

  /**
   * @param {Uint8Array} data
   * @param {Kind} kind
   */
  function header(data, kind) {
    const settings = new MagickReadSettings({ format: FORMATS[kind] });
    const { width, height, colorSpace } = magick.MagickImageInfo.create(data, settings);
    return { width, height, isGrey: colorSpace === ColorSpace.Gray };
  }

  /**
   * @param {Uint8Array} data
   * @param {Kind} kind
   * @param {[number, number]} largest
   * @param {Uint8Array} srgb A profile.
   */
  function redrawn(data, kind, largest, srgb) {
    const settings = new MagickReadSettings({ format: FORMATS[kind] });
    const [{ width, height }, side] = [header(data, kind), Math.min(...largest)];
    // A JPEG is quicker to decode small.
    if (side < Math.min(width, height)) settings.setDefine("jpeg:size", `${side}x${side}`);
    const image = magick.MagickImage.create();
    try {
      let isCutShort = false;
      image.onWarning = ({ error }) => (isCutShort ||= CUT_SHORT.test(error.message));
      image.read(data, settings);
      if (isCutShort) throw new Error("The file is cut short.");
      image.autoOrient();
      toSrgb(image, srgb);
      if (image.width > largest[0] || image.height > largest[1]) image.resize(...largest);
      return { data: saved(image, kind), kind, width: image.width, height: image.height };
    } finally {
      image.dispose();
    }
  }

  /**
   * @param {Magick.IMagickImage} image
   * @param {Uint8Array} srgb
   */
  function toSrgb(image, srgb) {
    if (image.colorSpace === ColorSpace.Gray) return;
    try {
      image.transformColorSpace(new magick.ColorProfile(srgb));
    } catch (error) {
      console.warn(error); // its profile is damaged, and it does without
    }
    image.colorSpace = ColorSpace.sRGB;
  }

  /**
   * With nothing but its pixels, and none of those that have been rubbed out.
   * @param {Magick.IMagickImage} image
   * @param {Kind} kind
   */
  function saved(image, kind) {
    image.backgroundColor = magick.MagickColors.Black;
    image.alpha(image.isOpaque ? AlphaAction.Off : AlphaAction.Background);
    image.strip();
    Object.assign(image, { depth: 8, quality: QUALITY[kind] });
    image.settings.setDefine("jpeg:sampling-factor", "4:4:4"); // for the lettering of maps
    image.settings.setDefine("png:exclude-chunks", "all");
    if (image.hasAlpha) image.settings.setDefine("png:color-type", "6");
    return image.write(FORMATS[kind], (bytes) => bytes.slice());
  }

  /**
   * @param {Uint8Array} data
   * @param {Kind} kind
   * @param {string} [backdrop]
   * @param {Float32Array} [inks]
   */
  function samples(data, kind, backdrop, inks) {
    return ImageMagick.read(data, FORMATS[kind], (image) => {
      /** @param {string} channels */
      function bytesOf(channels) {
        const { width, height } = image;
        return image.getPixels((pixels) => pixels.toByteArray(0, 0, width, height, channels));
      }
      if (image.hasAlpha && backdrop) {
        image.backgroundColor = new magick.MagickColor(backdrop);
        image.alpha(AlphaAction.Remove);
      }
      const content = bytesOf(image.colorSpace === ColorSpace.Gray ? "R" : "RGB");
      const alpha = image.hasAlpha && !backdrop ? bytesOf("A") : new Uint8Array();
      return { content: inks && content ? separated(content, inks) : content, alpha };
    });
  }

  return { header, redrawn, samples };
}

/**
 * As CMYK. Each pixel's inks are weighed from the eight nearest in a cube of colours.
 * @param {Uint8Array} rgb
 * @param {Float32Array} cube Four inks for each colour. Blue changes fastest.
 */
function separated(rgb, cube) {
  const steps = Math.round(Math.cbrt(cube.length / 4));
  const cmyk = new Uint8Array((rgb.length / 3) * 4);
  const inks = new Float32Array(4);
  for (let pixel = 0; pixel < rgb.length / 3; pixel++) {
    inks.fill(0);
    for (let corner = 0; corner < 8; corner++) {
      let [index, weight] = [0, 1];
      for (let channel = 0; channel < 3; channel++) {
        const level = (rgb[3 * pixel + channel] * (steps - 1)) / 255;
        const step = Math.min(Math.floor(level), steps - 2) + ((corner >> channel) & 1);
        index = index * steps + step;
        weight *= 1 - Math.abs(level - step);
      }
      for (let ink = 0; ink < 4; ink++) inks[ink] += weight * cube[4 * index + ink];
    }
    for (let ink = 0; ink < 4; ink++) cmyk[4 * pixel + ink] = Math.round(255 * inks[ink]);
  }
  return cmyk;
}
