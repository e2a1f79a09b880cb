declare module "*.css";

/** Written by build.mjs. */
declare module "features" {
  const features: import("./app/plug").Feature[];
  export default features;
}
