// A program that uses the built package's `generate` and nothing else. It prints its peak memory in bytes.
import { generate } from 'mazewright';

const side = Number(process.argv[2]);
generate({ width: side, height: side });
console.log(process.resourceUsage().maxRSS * 1024);
