// The script inside embed.html. It needs no other file in order to say that one is missing.
import { assets } from "built:assets";
import { runHostedFrame } from "./hosted.js";

runHostedFrame(new URL(assets, location.href).href);
