// Finds the browsers that the page is tested in, and installs them where the system allows.
import { exitWithError, findProgram, runProgram } from './shell.mjs';

const browsers = {
  chromium: {
    environmentVariable: 'CHROMIUM',
    programs: ['chromium', 'chromium-browser', 'google-chrome'],
    debianPackage: 'chromium',
  },
  firefox: { environmentVariable: 'FIREFOX', programs: ['firefox-esr', 'firefox'], debianPackage: 'firefox-esr' },
};

/** @param {keyof typeof browsers} name @returns {string} the path of the browser's program */
export function ensureBrowser(name) {
  const { environmentVariable, programs, debianPackage } = browsers[name];
  const findBrowser = () => process.env[environmentVariable] ?? findProgram(...programs);
  if (!findBrowser() && process.getuid?.() === 0 && findProgram('apt-get')) {
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    runProgram('apt-get', ['update', '-qq']);
    runProgram('apt-get', ['install', '-y', '-qq', debianPackage, 'fonts-noto-cjk'], { env });
  }
  return (
    findBrowser() ??
    exitWithError(
      `The browser tests need ${name}: install it (sudo apt install ${debianPackage}) or set ${environmentVariable}.`,
    )
  );
}
