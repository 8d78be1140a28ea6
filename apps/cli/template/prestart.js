// `npm start` builds first. After `npm install --omit=dev` there is no Vite, and dist/ is served as it is.
const vite = await import('vite').catch((error) => {
  if (error.code !== 'ERR_MODULE_NOT_FOUND') throw error;
});
await vite?.build({ logLevel: 'warn' });
