/** Names this build's rules: the package's version, and a digest of the simulation's source. */
declare const RELEASE: string;
