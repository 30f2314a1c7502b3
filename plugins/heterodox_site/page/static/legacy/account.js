export { signIn } from "../account/signing-in.js";
