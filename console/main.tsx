import { createRoot } from 'react-dom/client';

createRoot(document.getElementById('console') as HTMLElement).render(<h1 className="p-6 text-xl">Toolyard</h1>);
