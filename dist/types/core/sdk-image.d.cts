/** What the official SDK's `image` returns. */
export interface SdkImage {
    readonly data: Uint8Array | Blob;
    /** The reference that stands for it in a request. */
    toJSON(): string;
}
export declare const isSdkImage: (value: unknown) => value is SdkImage;
/** The images that `value` is, or holds as text from `withAssets`. */
export declare function sdkImagesIn(value: object): readonly SdkImage[];
