declare module 'png-js' {
  export default class PNG {
    constructor(bytes: Uint8Array);
    readonly width: number;
    readonly height: number;
    readonly bits: number;
    readonly colorType: number;
    readonly pixelBitlength: number;
    readonly interlaceMethod: number;
    /** The compressed rows. */
    readonly imgData: Uint8Array;
    readonly text: Readonly<Record<string, string>>;
    readonly transparency: { readonly grayscale?: number };
    /** Four bytes for each entry. */
    decodePalette(): Uint8Array;
    decodePixelsSync(): Uint8Array;
    /** Fills `rgba` from the start of the decoded rows. */
    copyToImageData(rgba: Uint8Array, rows: Uint8Array): void;
  }
}
